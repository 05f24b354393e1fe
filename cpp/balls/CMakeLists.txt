ring_lab_library(balls HOT fill.cpp)

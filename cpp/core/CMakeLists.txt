ring_lab_library(core HOT vectors.cpp)

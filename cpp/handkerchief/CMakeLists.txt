ring_lab_library(handkerchief HOT simulate.cpp)

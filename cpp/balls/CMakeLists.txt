ring_lab_library(balls)

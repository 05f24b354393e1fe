ring_lab_library(fox)

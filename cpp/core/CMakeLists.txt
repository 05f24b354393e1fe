ring_lab_library(core)

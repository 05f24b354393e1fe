ring_lab_library(fox HOT chase.cpp counting.cpp jumps.cpp laps.cpp methods.cpp open_holes.cpp search.cpp steps.cpp)

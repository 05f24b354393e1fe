ring_lab_library(fox HOT chase.cpp counting.cpp descent.cpp jumps.cpp laps.cpp methods.cpp open_holes.cpp regions.cpp search.cpp steps.cpp)

# The shipped bindings and solvers, with the baselines beside them, in a module that is never shipped.
file(GLOB baselines CONFIGURE_DEPENDS *.cpp)
set_source_files_properties(${baselines} PROPERTIES COMPILE_OPTIONS -O3)
get_target_property(bindings ring-lab SOURCES)
get_target_property(libraries ring-lab LINK_LIBRARIES)
get_target_property(link_options ring-lab LINK_OPTIONS)

add_executable(ring-lab-bench ${bindings} ${baselines})
target_link_libraries(ring-lab-bench PRIVATE ${libraries})
target_link_options(ring-lab-bench PRIVATE ${link_options})
set_target_properties(ring-lab-bench PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

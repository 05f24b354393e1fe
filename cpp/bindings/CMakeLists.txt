file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(ring-lab ${sources})
target_link_libraries(ring-lab PRIVATE ${RING_LAB_PUZZLES} core embind)
set_target_properties(ring-lab PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(ring-lab PRIVATE
  -Os -msimd128 -fwasm-exceptions -Wno-version-check
  -sMODULARIZE -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -sSTACK_SIZE=512KB -sFILESYSTEM=0
  # Binaryen would inline a hot loop into its one caller, where a browser could never swap in optimised code.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
  # No generated code at run time, so that a content security policy needs no unsafe-eval.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)

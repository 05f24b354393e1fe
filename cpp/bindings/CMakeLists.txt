file(GLOB sources CONFIGURE_DEPENDS bridge/*.cpp)
add_library(bridge OBJECT ${sources})
target_link_libraries(bridge PUBLIC core)
target_link_options(bridge INTERFACE
  -msimd128 -fwasm-exceptions -Wno-version-check
  -sMODULARIZE -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sTEXTDECODER=2 -sPOLYFILL=0
  -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc -sSTACK_SIZE=512KB -sFILESYSTEM=0
  # The later library overrides the earlier.
  -lembind --js-library=${CMAKE_CURRENT_SOURCE_DIR}/bridge/library.js
  # Binaryen would inline a hot loop into its one caller, where a browser could never swap in optimised code.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
  # No generated code at run time, so that a content security policy needs no unsafe-eval.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)

set_property(TARGET bridge PROPERTY INTERFACE_LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/bridge/library.js)

# Links the bindings of one folder here, and any further sources, into OUTPUT/FOLDER.wasm and its glue.
function(ring_lab_module target folder output)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE ${folder}-bindings bridge)
  # Every fox widget fetches the smallest module, which has no hot loop.
  target_link_options(${target} PRIVATE $<IF:$<STREQUAL:${folder},fox>,-Oz,-Os>)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${folder} SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${output})
endfunction()

# Each folder LIBRARY or LIBRARY-PART is a module of its own, so that a page fetches only what it shows.
foreach(library IN LISTS RING_LAB_LIBRARIES)
  file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${library} ${library}-*)
  foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(${folder}-bindings OBJECT ${sources})
    target_link_libraries(${folder}-bindings PUBLIC ${library})
    target_precompile_headers(${folder}-bindings REUSE_FROM common-headers)
    ring_lab_module(${folder}-module ${folder} modules)
  endforeach()
endforeach()

# The listings take their edits from the records of mistakes.
target_link_libraries(fox-teaching-bindings PUBLIC tasks)

add_subdirectory(jvm EXCLUDE_FROM_ALL)

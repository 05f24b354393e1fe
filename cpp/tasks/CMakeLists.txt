ring_lab_library(tasks USES fox balls handkerchief HOT
  input/output.cpp input/reading.cpp input/scanner.cpp ring/answer.cpp)

# Each family has these two files, with the same private names in them.
file(GLOB alike CONFIGURE_DEPENDS */keys.cpp */mistakes.cpp)
set_source_files_properties(${alike} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

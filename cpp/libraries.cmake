# Boost's headers and Catch2 come from the system, else from the cache that `npm test` fills, else from their makers.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

file(GLOB cached_prefixes LIST_DIRECTORIES true
  "$ENV{RING_LAB_CACHE}/build-*" "$ENV{XDG_CACHE_HOME}/ring-lab/build-*" "$ENV{HOME}/.cache/ring-lab/build-*"
  "$ENV{RING_LAB_CACHE}/native-*" "$ENV{XDG_CACHE_HOME}/ring-lab/native-*" "$ENV{HOME}/.cache/ring-lab/native-*")
list(APPEND CMAKE_SYSTEM_PREFIX_PATH ${cached_prefixes})

find_path(RING_LAB_BOOST boost/multiprecision/cpp_int.hpp NO_CMAKE_FIND_ROOT_PATH)
if(NOT RING_LAB_BOOST)
  FetchContent_Declare(multiprecision
    GIT_REPOSITORY https://github.com/boostorg/multiprecision.git GIT_TAG boost-1.88.0 GIT_SHALLOW ON
    SOURCE_SUBDIR include)
  FetchContent_Declare(config
    GIT_REPOSITORY https://github.com/boostorg/config.git GIT_TAG boost-1.88.0 GIT_SHALLOW ON
    SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(multiprecision config)
  set(RING_LAB_BOOST ${multiprecision_SOURCE_DIR}/include ${config_SOURCE_DIR}/include)
endif()

if(NOT EMSCRIPTEN)
  find_package(Catch2 3 QUIET)
  if(NOT Catch2_FOUND)
    FetchContent_Declare(Catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v3.16.0 GIT_SHALLOW ON)
    FetchContent_MakeAvailable(Catch2)
  endif()
  # conda-forge's Catch2 needs the newer C++ runtime that is installed beside it.
  cmake_path(SET catch2_prefix NORMALIZE "${Catch2_DIR}/../../..")
  if(EXISTS ${catch2_prefix}/conda-meta AND EXISTS ${catch2_prefix}/lib/libstdc++.so)
    set(RING_LAB_CATCH2_RUNTIME ${catch2_prefix}/lib/libstdc++.so)
  endif()
endif()

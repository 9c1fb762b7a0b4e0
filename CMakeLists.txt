cmake_minimum_required(VERSION 3.24)
project(Sightline VERSION 1.1.0 LANGUAGES CXX)

option(SIGHTLINE_TESTS "Build the tests" ON)
option(SIGHTLINE_BENCH "Build the benchmarks" OFF)
option(SIGHTLINE_WERROR "Treat compiler warnings as errors" OFF)
set(SIGHTLINE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

find_package(GIF 5.1 REQUIRED)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui LinguistTools Network PrintSupport Svg Widgets)
include(cmake/Moc.cmake)
include(cmake/Precompiled.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(SIGHTLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SIGHTLINE_BENCH)
    add_subdirectory(bench)
endif()

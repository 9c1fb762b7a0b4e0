set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# Most of the compiler's time goes into headers, so files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile each target's sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Sources in a batch")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the first setting ccache refuses precompiled headers. The second saves reading each file twice.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 ${CCACHE_PROGRAM})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    # The build type Quick is for working on the code: assertions are on, and only the HOT libraries are optimised.
    set(CMAKE_CXX_FLAGS_QUICK -O2)
    set(SIGHTLINE_LIGHT_OPTIMISATION $<$<CONFIG:Release>:-O1> $<$<CONFIG:Quick>:-O0>)
    set(SIGHTLINE_NO_OPTIMISATION -O0)
    if(SIGHTLINE_WERROR)
        add_compile_options(-Werror)
    endif()
    if(SIGHTLINE_SANITIZE)
        add_compile_options(-fsanitize=${SIGHTLINE_SANITIZE} -fno-sanitize-recover=all -g1)
        set(SIGHTLINE_LIGHT_OPTIMISATION -O0) # which halves the time to build the window
        add_compile_definitions(_GLIBCXX_ASSERTIONS SIGHTLINE_SANITIZED)
        add_link_options(-fsanitize=${SIGHTLINE_SANITIZE})
    endif()
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports overlaps that cannot happen in "literal" + std::string (GCC bug 105329).
    add_compile_options(-Wno-restrict)
    # It also takes copying an empty std::optional for a read of its value (GCC bug 80635).
    add_compile_options(-Wno-maybe-uninitialized)
endif()

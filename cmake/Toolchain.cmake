set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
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
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 and 14 take copying an empty std::optional for a read of its value (GCC bug 80635).
    add_compile_options(-Wno-maybe-uninitialized)
endif()
if(MSVC)
    # The sources are UTF-8, and the attack tables are computed by the compiler.
    add_compile_options(/utf-8 /bigobj /constexpr:steps100000000)
endif()
if(MINGW)
    # Each inline function takes sections of its own, more than the usual format can count.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()
if(WIN32)
    # Windows 10, and none of the macros that windows.h can do without.
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX=1)
    # As much stack as Linux gives, for the searches.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
    enable_language(RC)
endif()

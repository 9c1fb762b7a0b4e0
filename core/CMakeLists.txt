foreach(wing chess data engine play teach)
    sightline_add_subfolders(${wing})
endforeach()

# For .ci/tidy, which is much quicker on the core as one file. It is never built.
if(SIGHTLINE_LINT)
    file(GLOB_RECURSE sources *.cpp)
    get_property(libraries GLOBAL PROPERTY SIGHTLINE_LIBRARIES)
    add_library(whole_core OBJECT EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(whole_core PRIVATE ${libraries})
    foreach(library sightline_parts sightline_desktop)
        target_compile_definitions(whole_core PRIVATE $<TARGET_PROPERTY:${library},COMPILE_DEFINITIONS>)
    endforeach()
endif()

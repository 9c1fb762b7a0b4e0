# Qt Multimedia brings the sound server's libraries with it, which would slow every start. So it is linked into a
# module, which the window loads for its first sound.
find_package(Qt6 REQUIRED COMPONENTS Multimedia)
add_library(sightline-sound MODULE SoundModule.cpp)
target_link_libraries(sightline-sound PRIVATE Qt6::Multimedia)
set_target_properties(sightline-sound PROPERTIES
    PREFIX "" OUTPUT_NAME sound LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/sightline)
sightline_embed(sightline-sound sounds)
add_dependencies(sightline sightline-sound)

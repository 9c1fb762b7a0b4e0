# A voice takes tens of megabytes, so it is linked into a module, which the window loads for its first sentence.
find_package(Qt6 QUIET COMPONENTS TextToSpeech)
if(NOT TARGET Qt6::TextToSpeech)
    message(STATUS "Qt TextToSpeech was not found, so the window will have no voice")
    return()
endif()
sightline_module(speech SOURCES SpeechModule.cpp USES Qt6::TextToSpeech)
target_include_directories(sightline-speech PRIVATE ${PROJECT_SOURCE_DIR})
add_dependencies(sightline sightline-speech)

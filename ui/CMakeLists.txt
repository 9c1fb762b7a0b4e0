add_subdirectory(art)

file(GLOB sources CONFIGURE_DEPENDS *.cpp actions/*.cpp board/*.cpp coach/*.cpp collection/*.cpp
    dialogs/*.cpp network/*.cpp pages/*.cpp panels/*.cpp)
sightline_library(ui MOC
    SOURCES ${sources}
    USES sightline_art sightline_coach sightline_collection sightline_net Qt6::PrintSupport Qt6::Widgets)
# Widgets spend their time inside Qt, so a lower level only makes the build quicker.
target_compile_options(sightline_ui PRIVATE ${SIGHTLINE_LIGHT_OPTIMISATION})

set(SIGHTLINE_CONTACT "" CACHE STRING "An e-mail or web address at which the chess sites can reach whoever packaged this")

sightline_library(online
    SOURCES Fetch.cpp GameStream.cpp Site.cpp SiteConnection.cpp
    USES sightline_collection Qt6::Network)
target_compile_definitions(sightline_online PRIVATE SIGHTLINE_RELEASE="${PROJECT_VERSION}" SIGHTLINE_CONTACT="${SIGHTLINE_CONTACT}")

find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

sightline_library(text
    SOURCES Counts.cpp Csv.cpp SearchText.cpp SpokenForm.cpp
    USES sightline_notation Qt6::Core)
target_include_directories(sightline_text SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(sightline_text PRIVATE sightline_notation ${CSV_LIBRARY})

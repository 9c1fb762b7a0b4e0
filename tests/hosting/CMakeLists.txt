add_executable(fake_engine FakeEngine.cpp)
target_link_libraries(fake_engine PRIVATE sightline_notation)

add_library(test_engines STATIC Engines.cpp)
target_link_libraries(test_engines PUBLIC test_support sightline_hosting)
target_compile_definitions(test_engines PRIVATE FAKE_ENGINE="$<TARGET_FILE:fake_engine>")
add_dependencies(test_engines fake_engine)

sightline_test(hosting/EngineText test_engines test_support)
sightline_test(hosting/EngineCatalog test_engines test_support)
sightline_test(hosting/EngineProcess test_engines test_support)
sightline_test(hosting/RealEngines test_engines test_support)
sightline_test(ui/Analysis test_window test_engines)

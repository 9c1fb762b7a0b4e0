sightline_program(sightline-engine SOURCES main.cpp USES sightline_protocol)

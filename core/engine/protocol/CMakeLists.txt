sightline_library(protocol
    SOURCES Conversation.cpp Options.cpp Session.cpp TaskQueue.cpp UciSession.cpp XBoardBoardEditor.cpp XBoardClock.cpp
        XBoardCommands.cpp XBoardSession.cpp
    USES sightline_search sightline_notation)

sightline_library(net MOC
    SOURCES Channel.cpp Code.cpp Discovery.cpp Guest.cpp Host.cpp Journal.cpp Ledger.cpp SharedMatch.cpp SharedGame.cpp
        JournalFolder.cpp Wire.cpp
    USES sightline_match Qt6::Network)
sightline_embed(sightline_net codes)

#include "play/net/Ledger.h"
#include "play/net/Wire.h"
#include "tests/fuzz/Fuzz.h"

#include <QList>

using namespace sightline;

// Any line is refused, or is a packet that survives being sent on. No run of packets upsets a ledger.
void fuzz(std::string_view input) {
    Ledger ledger;
    for (const QByteArray& line : QByteArray(input.data(), std::ssize(input)).split('\n')) {
        const auto packet = decodePacket(line);
        if (!packet)
            continue;
        const auto again = decodePacket(encodePacket(*packet));
        require(again && *again == *packet);
        if (!ledger.check(packet->event))
            ledger.add(packet->event);
    }
}

#include "play/match/Characters.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "engine/search/Levels.h"

namespace sightline {

Character characterOf(int level) {
    switch (std::clamp(level, 1, levelCount)) {
    case 1: return {"Pip", "chick", qt(phrase("I have only just hatched. Which way do the pawns go?"))};
    case 2: return {"Milo", "mouse", qt(phrase("My queen loves to go out. I hope she finds some cheese!"))};
    case 3: return {"Hazel", "hedgehog", qt(phrase("Leave a piece lying about, and I will sniff it out."))};
    case 4: return {"Bruno", "dog", qt(phrase("I guard my king well. At least I think so."))};
    case 5: return {"Coco", "monkey", qt(phrase("I know a trick or two. Do you?"))};
    case 6: return {"Rico", "raccoon", qt(phrase("What is mine stays mine. What is yours, we shall see."))};
    case 7: return {"Luna", "wolf", qt(phrase("My pieces hunt as a pack."))};
    case 8: return {"Tara", "tiger", qt(phrase("I wait quietly, and then I pounce."))};
    case 9: return {"Ella", "elephant", qt(phrase("I never forget a move."))};
    case 10: return {"Otto", "octopus", qt(phrase("Eight arms, and a plan in each of them."))};
    case 11: return {"Ember", "dragon", qt(phrase("Few have climbed as high as my cave."))};
    default: return {"Robo", "robot", qt(phrase("I hold nothing back. Good luck!"))};
    }
}

} // namespace sightline

"""Every topic, in the order in which a newcomer meets them."""

from typing import Any

from feltwise.teach.drills.discards import DISCARD
from feltwise.teach.drills.outs import OUTS
from feltwise.teach.drills.raises import MINIMUM_RAISE, POT_LIMIT
from feltwise.teach.drills.showdowns import BEST_FIVE, WHO_WINS
from feltwise.teach.drills.side_pots import SIDE_POTS
from feltwise.teach.drills.topic import DrillTopic
from feltwise.teach.drills.turns import WHO_ACTS

DRILLS: dict[str, DrillTopic[Any]] = {
    topic.key: topic
    for topic in (WHO_WINS, BEST_FIVE, WHO_ACTS, MINIMUM_RAISE, POT_LIMIT, SIDE_POTS, OUTS, DISCARD)
}

"""Wrong choices for the cue of three choices: a model-written list of words that suit most stories."""

# fmt: off
DECOYS = (
    "after", "and", "angry", "because", "big", "boat", "came", "castle", "cold", "danced", "dog", "down",
    "every", "fish", "found", "friend", "garden", "green", "happy", "her", "house", "into", "jumped", "king",
    "laughed", "little", "looked", "many", "monkey", "never", "night", "old", "over", "pizza", "played", "queen",
    "quickly", "rabbit", "ran", "said", "school", "slowly", "the", "they", "tiger", "under", "very", "walked",
    "was", "with", "yellow", "zoo",
)
# fmt: on

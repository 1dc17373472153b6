from games.rules.entry import Move
from games.rules.story.moves import PlayWord, Recall
from games.rules.story.state import Story
from games.rules.story.words import last_words
from games.rules.writings import Writing


def writing_in(move: Move, story: Story, seat: int) -> Writing | None:
    match move:
        case PlayWord(text):
            return Writing("word", text, last_words(story))
        case Recall(text):
            return Writing("answer", text, tuple(answer.typed for answer in story.answers.get(seat, {}).values()))
    return None

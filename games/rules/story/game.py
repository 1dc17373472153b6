from games.rules import common
from games.rules.game import Game, events_of
from games.rules.moves import Pass
from games.rules.story import (
    dealing,
    events,
    finale,
    floor,
    ideas,
    moves,
    objections,
    other_cards,
    recall,
    typed,
    views,
    words,
)
from games.rules.story.state import Story
from games.rules.story.writing import Writing

STORY = Game(
    slug="story",
    title="Story",
    deal_name="hand",
    new_state=Story,
    rules={
        **common.RULES,
        moves.TakeFloor: floor.take_floor,
        moves.PutBack: floor.put_back,
        moves.PlayWord: words.play_word,
        moves.KeepMine: words.keep_mine,
        moves.AskIdeas: ideas.ask_ideas,
        moves.PlayStar: other_cards.play_star,
        moves.PlayFirecracker: other_cards.play_firecracker,
        moves.Draw: other_cards.draw,
        moves.Object: objections.object_to_word,
        moves.Recall: recall.recall,
        Pass: recall.pass_up,
    },
    events=common.EVENTS + events_of(events),
    phases={**common.PHASES, "writing": Writing(), "reading": recall.Reading(), "recall": recall.RECALLING},
    can_deal=dealing.can_deal,
    deal=dealing.deal,
    after_vote=objections.after_vote,
    writing_in=typed.writing_in,
    public_view=views.public_view,
    private_view=views.private_view,
    celebrate=finale.celebrate,
    feats=finale.feats,
)

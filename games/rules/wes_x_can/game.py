from games.rules import common
from games.rules.game import Game, events_of
from games.rules.moves import Pass
from games.rules.wes_x_can import bidding, calls, dealing, events, finale, moves, naming, typed, views
from games.rules.wes_x_can.state import WesXCan

WES_X_CAN = Game(
    slug="wes-x-can",
    title="WES X CAN",
    deal_name="round",
    new_state=WesXCan,
    rules={
        **common.RULES,
        moves.ChooseLevel: dealing.choose_level,
        moves.GiveName: naming.give_name,
        moves.Tap: naming.tap,
        moves.Ready: naming.ready,
        moves.ThinkAgain: naming.think_again,
        moves.PlaceBid: bidding.place_bid,
        moves.Explain: calls.explain,
        Pass: bidding.pass_up,
    },
    events=common.EVENTS + events_of(events),
    phases={
        **common.PHASES,
        "levels": dealing.CHOOSING_LEVELS,
        "thinking": naming.Thinking(),
        **bidding.STEPS,
        "finishing": calls.FINISHING,
        "explaining": calls.EXPLAINING,
        "verdict": calls.Verdict(),
    },
    can_deal=dealing.can_deal,
    deal=dealing.deal,
    after_vote=calls.after_vote,
    writing_in=typed.writing_in,
    public_view=views.public_view,
    private_view=views.private_view,
    celebrate=finale.celebrate,
    feats=finale.feats,
)

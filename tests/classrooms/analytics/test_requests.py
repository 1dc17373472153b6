from classrooms.analytics.requests import RecordRequests
from classrooms.analytics.tasks import project_tables
from games.rules.entry import Entry
from games.rules.events import DealEnded, Done, GameEnded
from toutilix_edu.celery import app

FIRST_TABLE = 1_000_000  # other tests' requests wait in the same broker


def test_only_the_end_of_a_deal_or_a_game_asks_celery_for_records():
    requests, asked = RecordRequests(), set()
    for table_id, event in enumerate([Done(0), DealEnded(cards_won=True), GameEnded("bell")], start=FIRST_TABLE):
        requests.note(table_id, Entry(1, 0, 0, [event]))

    with app.connection_for_read() as broker, broker.SimpleQueue(app.amqp.default_queue, no_ack=True) as queue:
        while FIRST_TABLE + 2 not in asked:
            message = queue.get(timeout=20)
            if message.headers["task"] == project_tables.name:
                asked.update(table_id for table_id in message.payload[0][0] if table_id >= FIRST_TABLE)

    assert asked == {FIRST_TABLE + 1, FIRST_TABLE + 2}

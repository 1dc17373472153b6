"""The embedded broker: kombu's SQLAlchemy transport, in a SQLite file of its own."""

from celery import current_app, shared_task
from kombu.transport.sqlalchemy import Transport

POLL_SECONDS = 0.2


def declare_queue() -> None:
    """The transport makes its tables on first use, and two processes that do so at once collide."""
    with current_app.connection_for_write() as connection:
        connection.ensure_connection(max_retries=0)
        current_app.amqp.default_queue(connection.default_channel).declare()


def poll_briskly() -> None:
    # As a transport option this would also be handed to SQLAlchemy, which rejects it.
    Transport.polling_interval = POLL_SECONDS


@shared_task
def prune() -> None:
    """The transport keeps delivered messages for ever."""
    with current_app.connection_for_write() as connection:
        channel = connection.default_channel
        channel.session.query(channel.message_cls).filter_by(visible=False).delete()  # type: ignore[attr-defined]
        channel.session.commit()  # type: ignore[attr-defined]

"""Alembic's entry point. `tiletell.storage.database` hands it an open transaction."""

from alembic import context

from tiletell.storage.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    transactional_ddl=True,
)
context.run_migrations()

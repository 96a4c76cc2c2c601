CREATE TABLE "games" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "number" SERIAL NOT NULL,
    "owner" TEXT NOT NULL,
    "ref" TEXT,
    "status" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "bytes" INTEGER NOT NULL,
    "seed" TEXT NOT NULL,
    "charter" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "board" TEXT NOT NULL
);
CREATE INDEX "games_owner_number_idx" ON "games" ("owner", "number");
CREATE INDEX "games_owner_ref_idx" ON "games" ("owner", "ref");

CREATE TABLE "events" (
    "game_id" TEXT NOT NULL REFERENCES "games" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    "seq" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "json" TEXT NOT NULL,
    PRIMARY KEY ("game_id", "seq")
);

CREATE TABLE "rolls" (
    "game_id" TEXT NOT NULL REFERENCES "games" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    "index" INTEGER NOT NULL,
    "seq" INTEGER NOT NULL,
    "die" INTEGER NOT NULL,
    "face" INTEGER NOT NULL,
    "purpose" TEXT NOT NULL,
    "side" TEXT,
    "model" TEXT,
    "label" TEXT,
    "source" TEXT NOT NULL,
    PRIMARY KEY ("game_id", "index")
);

CREATE TABLE "snapshots" (
    "game_id" TEXT NOT NULL REFERENCES "games" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    "seq" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    PRIMARY KEY ("game_id", "seq")
);

CREATE TABLE "tokens" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "game_id" TEXT NOT NULL REFERENCES "games" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    "role" TEXT NOT NULL,
    "side" TEXT NOT NULL,
    "label" TEXT NOT NULL
);
CREATE UNIQUE INDEX "tokens_game_id_role_side_label_key" ON "tokens" ("game_id", "role", "side", "label");

CREATE TABLE "idempotency_keys" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "fingerprint" TEXT NOT NULL,
    "game_id" TEXT NOT NULL REFERENCES "games" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    "seq" INTEGER NOT NULL,
    "issued" TEXT
);

CREATE TABLE "deliveries" (
    "number" SERIAL NOT NULL PRIMARY KEY,
    "owner" TEXT NOT NULL,
    "game_id" TEXT NOT NULL REFERENCES "games" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    "seq" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'queued',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "due_at" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "last_error" TEXT
);
CREATE INDEX "deliveries_owner_due_at_idx" ON "deliveries" ("owner", "due_at");

CREATE TABLE "signing_keys" (
    "public_key" TEXT NOT NULL PRIMARY KEY,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE "secrets" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- The record is append-only, whatever the code does.
CREATE FUNCTION "refuse_rewriting"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME;
END
$$;
CREATE TRIGGER "events_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "events"
    FOR EACH STATEMENT EXECUTE FUNCTION "refuse_rewriting"();
CREATE TRIGGER "rolls_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "rolls"
    FOR EACH STATEMENT EXECUTE FUNCTION "refuse_rewriting"();

-- Every action rewrites the board, and compressing it each time would cost more than the rest of the write.
ALTER TABLE "games" ALTER COLUMN "board" SET STORAGE EXTERNAL;

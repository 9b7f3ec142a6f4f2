-- What has been said at each table. A game's messages are committed in the order of their ids.
create table chat_messages (
    game_id      text collate "C" not null references games on delete cascade,
    id           bigint generated always as identity,
    player_id    text collate "C" not null references players on delete cascade,
    room         text collate "C" not null check (room in ('players', 'watchers')),
    text         text,
    emote        text,
    at           timestamptz not null default clock_timestamp(),
    -- The idempotency key of its request.
    key          text,
    request_hash bigint,
    primary key (game_id, id),
    check ((text is null) <> (emote is null))
);

-- A crowd of watchers must not slow the players' list.
create index chat_messages_by_room on chat_messages (game_id, room, id);
create index chat_messages_by_player on chat_messages (player_id, game_id);

-- A report points at the messages of its context, so that they go with their authors' accounts.
alter table reports add column chat bigint[],
    drop constraint reports_reason_check,
    add constraint reports_reason_check check (reason in ('cheating', 'name', 'chat', 'other'));

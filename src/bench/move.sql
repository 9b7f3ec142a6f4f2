-- pgbench's move: the statement of colyseus/store.js. Each client has games of its own, so none waits for a lock.
-- In the JSON, a space after a colon keeps pgbench from reading a variable.
\set game :client_id + :clients * random(0, :each - 1)
with game as (
    update games set version = version + 1,
        state = '[{"tubes":[[8,4],[4,2],[8,2,4],[2],[],[2]],"pieceCount": 9,"bestPieceCount": 9,"moves": 1,"stuck": false},'
            || '{"tubes":[[8,4],[4,2],[8,2,4],[2],[],[2]],"pieceCount": 9,"bestPieceCount": 9,"moves": 1,"stuck": false}]'
    where id = :game returning id, version)
insert into moves (game_id, version, seat, move) select id, version, 0, '{"from": 0,"to": 5}' from game;

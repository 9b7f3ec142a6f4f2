-- A list of games that never started, or of solo games, would otherwise read every game where there are few of those.
create index games_unstarted on games (seq) where started_at is null;
create index games_of_one on games (seq) where solo or max_players <= 1;

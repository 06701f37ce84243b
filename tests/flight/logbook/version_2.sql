-- A logbook as version 2 wrote it. Every later release must open it, so never edit it.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE flights (id INTEGER PRIMARY KEY, logged TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, mode TEXT NOT NULL, seed INTEGER NOT NULL, landings INTEGER NOT NULL, crashed INTEGER NOT NULL, assisted INTEGER NOT NULL, frames INTEGER NOT NULL, fuel INTEGER NOT NULL, score INTEGER NOT NULL, replay TEXT NOT NULL, run TEXT DEFAULT NULL, day TEXT DEFAULT NULL, finished INTEGER NOT NULL DEFAULT 1, abandoned INTEGER NOT NULL DEFAULT 0, rated INTEGER NOT NULL DEFAULT 0, par INTEGER DEFAULT NULL, to_par REAL DEFAULT NULL, stars INTEGER DEFAULT NULL);
INSERT INTO "flights" VALUES(1,'2027-01-04 16:07:41','course',7,1,0,0,72,457,0,'{
  "format": 1,
  "mode": "course",
  "seed": 7,
  "keys": [
    [1, "L"], [26, ""], [1, "D"], [31, ""], [13, "D"]
  ],
  "outcome": "landed",
  "fuel": 457
}
','bf051a6da6ae4733a0f6993f88fe192a','2027-01-04',1,0,1,43,1.0,1);
INSERT INTO "flights" VALUES(2,'2027-01-04 16:07:41','course',7,0,1,0,67,500,0,'{
  "format": 1,
  "mode": "course",
  "seed": 7,
  "keys": [
    [67, ""]
  ],
  "outcome": "crashed",
  "fuel": 500
}
','483e1d5f487b47b8b67da986385760aa','2027-01-04',1,0,1,NULL,NULL,NULL);
INSERT INTO "flights" VALUES(3,'2027-01-04 16:07:41','course',7,0,0,0,1,497,0,'{
  "format": 1,
  "mode": "course",
  "seed": 7,
  "keys": [
    [1, "D"]
  ]
}
','1c3508a8f69e4d07b05c0d3aebb7e87f','2027-01-04',0,1,1,NULL,NULL,NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('volume','0.5');
CREATE INDEX flights_index_newest ON flights (id) WHERE CASE WHEN typeof(mode) = 'text'
    AND typeof(seed) = 'integer' AND seed >= 0
    AND typeof(landings) = 'integer' AND landings BETWEEN 0 AND 1000000
    AND typeof(frames) = 'integer' AND typeof(fuel) = 'integer' AND typeof(score) = 'integer'
    AND crashed IN (0, 1) AND assisted IN (0, 1) AND finished IN (0, 1) AND abandoned IN (0, 1)
    AND ifnull(to_par, 0) BETWEEN 0 AND 1000000 AND ifnull(stars, 0) IN (0, 1, 2, 3)
    THEN 1 END;
CREATE INDEX flights_index_newest_in_mode ON flights (mode) WHERE CASE WHEN typeof(mode) = 'text'
    AND typeof(seed) = 'integer' AND seed >= 0
    AND typeof(landings) = 'integer' AND landings BETWEEN 0 AND 1000000
    AND typeof(frames) = 'integer' AND typeof(fuel) = 'integer' AND typeof(score) = 'integer'
    AND crashed IN (0, 1) AND assisted IN (0, 1) AND finished IN (0, 1) AND abandoned IN (0, 1)
    AND ifnull(to_par, 0) BETWEEN 0 AND 1000000 AND ifnull(stars, 0) IN (0, 1, 2, 3)
    THEN 1 END;
CREATE INDEX flights_index_totals ON flights (mode, assisted, id, landings, crashed, abandoned, finished, fuel, frames, score, to_par, stars, seed) WHERE CASE WHEN typeof(mode) = 'text'
    AND typeof(seed) = 'integer' AND seed >= 0
    AND typeof(landings) = 'integer' AND landings BETWEEN 0 AND 1000000
    AND typeof(frames) = 'integer' AND typeof(fuel) = 'integer' AND typeof(score) = 'integer'
    AND crashed IN (0, 1) AND assisted IN (0, 1) AND finished IN (0, 1) AND abandoned IN (0, 1)
    AND ifnull(to_par, 0) BETWEEN 0 AND 1000000 AND ifnull(stars, 0) IN (0, 1, 2, 3)
    THEN 1 END;
CREATE INDEX flights_index_seeds ON flights (mode, seed) WHERE CASE WHEN typeof(mode) = 'text'
    AND typeof(seed) = 'integer' AND seed >= 0
    AND typeof(landings) = 'integer' AND landings BETWEEN 0 AND 1000000
    AND typeof(frames) = 'integer' AND typeof(fuel) = 'integer' AND typeof(score) = 'integer'
    AND crashed IN (0, 1) AND assisted IN (0, 1) AND finished IN (0, 1) AND abandoned IN (0, 1)
    AND ifnull(to_par, 0) BETWEEN 0 AND 1000000 AND ifnull(stars, 0) IN (0, 1, 2, 3)
    THEN 1 END;
CREATE INDEX flights_index_best ON flights (NOT landings, assisted, ifnull(to_par, 1e12 + 0)) WHERE CASE WHEN typeof(mode) = 'text'
    AND typeof(seed) = 'integer' AND seed >= 0
    AND typeof(landings) = 'integer' AND landings BETWEEN 0 AND 1000000
    AND typeof(frames) = 'integer' AND typeof(fuel) = 'integer' AND typeof(score) = 'integer'
    AND crashed IN (0, 1) AND assisted IN (0, 1) AND finished IN (0, 1) AND abandoned IN (0, 1)
    AND ifnull(to_par, 0) BETWEEN 0 AND 1000000 AND ifnull(stars, 0) IN (0, 1, 2, 3)
    THEN 1 END;
CREATE INDEX flights_index_best_fuel ON flights (mode, NOT landings, assisted, ifnull(to_par, 1e12 + -fuel)) WHERE CASE WHEN typeof(mode) = 'text'
    AND typeof(seed) = 'integer' AND seed >= 0
    AND typeof(landings) = 'integer' AND landings BETWEEN 0 AND 1000000
    AND typeof(frames) = 'integer' AND typeof(fuel) = 'integer' AND typeof(score) = 'integer'
    AND crashed IN (0, 1) AND assisted IN (0, 1) AND finished IN (0, 1) AND abandoned IN (0, 1)
    AND ifnull(to_par, 0) BETWEEN 0 AND 1000000 AND ifnull(stars, 0) IN (0, 1, 2, 3)
    THEN 1 END;
CREATE INDEX flights_index_best_frames ON flights (mode, NOT landings, assisted, ifnull(to_par, 1e12 + frames)) WHERE CASE WHEN typeof(mode) = 'text'
    AND typeof(seed) = 'integer' AND seed >= 0
    AND typeof(landings) = 'integer' AND landings BETWEEN 0 AND 1000000
    AND typeof(frames) = 'integer' AND typeof(fuel) = 'integer' AND typeof(score) = 'integer'
    AND crashed IN (0, 1) AND assisted IN (0, 1) AND finished IN (0, 1) AND abandoned IN (0, 1)
    AND ifnull(to_par, 0) BETWEEN 0 AND 1000000 AND ifnull(stars, 0) IN (0, 1, 2, 3)
    THEN 1 END;
CREATE INDEX flights_index_best_score ON flights (mode, NOT landings, assisted, ifnull(to_par, 1e12 + -score)) WHERE CASE WHEN typeof(mode) = 'text'
    AND typeof(seed) = 'integer' AND seed >= 0
    AND typeof(landings) = 'integer' AND landings BETWEEN 0 AND 1000000
    AND typeof(frames) = 'integer' AND typeof(fuel) = 'integer' AND typeof(score) = 'integer'
    AND crashed IN (0, 1) AND assisted IN (0, 1) AND finished IN (0, 1) AND abandoned IN (0, 1)
    AND ifnull(to_par, 0) BETWEEN 0 AND 1000000 AND ifnull(stars, 0) IN (0, 1, 2, 3)
    THEN 1 END;
CREATE INDEX flights_index_unrated ON flights (mode, assisted, fuel DESC) WHERE landings AND NOT rated AND CASE WHEN typeof(mode) = 'text'
    AND typeof(seed) = 'integer' AND seed >= 0
    AND typeof(landings) = 'integer' AND landings BETWEEN 0 AND 1000000
    AND typeof(frames) = 'integer' AND typeof(fuel) = 'integer' AND typeof(score) = 'integer'
    AND crashed IN (0, 1) AND assisted IN (0, 1) AND finished IN (0, 1) AND abandoned IN (0, 1)
    AND ifnull(to_par, 0) BETWEEN 0 AND 1000000 AND ifnull(stars, 0) IN (0, 1, 2, 3)
    THEN 1 END;
CREATE INDEX flights_index_trend ON flights (assisted, id, mode, to_par) WHERE to_par NOT NULL AND CASE WHEN typeof(mode) = 'text'
    AND typeof(seed) = 'integer' AND seed >= 0
    AND typeof(landings) = 'integer' AND landings BETWEEN 0 AND 1000000
    AND typeof(frames) = 'integer' AND typeof(fuel) = 'integer' AND typeof(score) = 'integer'
    AND crashed IN (0, 1) AND assisted IN (0, 1) AND finished IN (0, 1) AND abandoned IN (0, 1)
    AND ifnull(to_par, 0) BETWEEN 0 AND 1000000 AND ifnull(stars, 0) IN (0, 1, 2, 3)
    THEN 1 END;
CREATE UNIQUE INDEX flights_index_runs ON flights (run);
COMMIT;

-- A logbook as version 1 wrote it. Every later release must open it, so never edit it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE flights (
        id INTEGER PRIMARY KEY,
        logged TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        mode TEXT NOT NULL,
        seed INTEGER NOT NULL,
        landings INTEGER NOT NULL,
        crashed INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        frames INTEGER NOT NULL,
        fuel INTEGER NOT NULL,
        score INTEGER NOT NULL,
        replay TEXT NOT NULL
    );
INSERT INTO "flights" VALUES(1,'2027-01-04 10:50:15','course',7,0,1,0,67,500,0,'{
  "format": 1,
  "mode": "course",
  "seed": 7,
  "keys": [
    [67, ""]
  ],
  "outcome": "crashed",
  "fuel": 500
}
');
INSERT INTO "flights" VALUES(2,'2027-01-04 10:50:15','course',7,1,0,0,101,413,0,'{
  "format": 1,
  "mode": "course",
  "seed": 7,
  "keys": [
    [6, "L"], [7, ""], [1, "R"], [3, ""], [1, "R"], [4, ""], [1, "R"],
    [3, ""], [1, "D"], [1, ""], [1, "R"], [1, "D"], [2, ""], [1, "D"],
    [2, ""], [1, "D"], [2, ""], [1, "RD"], [2, ""], [1, "D"], [2, ""],
    [1, "D"], [2, ""], [1, "D"], [2, ""], [1, "D"], [2, ""], [1, "D"],
    [2, ""], [1, "D"], [1, ""], [1, "R"], [1, "D"], [2, ""], [1, "D"],
    [2, ""], [1, "D"], [2, ""], [1, "D"], [2, ""], [1, "D"], [2, ""],
    [1, "D"], [2, ""], [1, "D"], [2, ""], [1, "D"], [2, ""], [1, "D"],
    [2, ""], [1, "D"], [2, ""], [1, "D"], [2, ""], [1, "D"], [2, ""],
    [1, "D"], [2, ""], [1, "D"], [2, ""]
  ],
  "outcome": "landed",
  "fuel": 413
}
');
INSERT INTO "flights" VALUES(3,'2027-01-04 10:50:15','course',9223372036854775807,1,0,0,84,445,0,'{
  "format": 1,
  "mode": "course",
  "seed": 9223372036854775807,
  "keys": [
    [1, "L"], [20, ""], [1, "D"], [45, ""], [17, "D"]
  ],
  "outcome": "landed",
  "fuel": 445
}
');
INSERT INTO "flights" VALUES(4,'2027-01-04 10:50:15','course',7,1,0,1,72,457,0,'{
  "format": 1,
  "mode": "course",
  "seed": 7,
  "keys": [
    [1, "L"], [26, ""], [1, "D"], [31, ""], [13, "D"]
  ],
  "outcome": "landed",
  "fuel": 457
}
');
INSERT INTO "flights" VALUES(5,'2027-01-04 10:50:15','taxi',3,0,1,0,22,0,0,'{
  "format": 1,
  "mode": "taxi",
  "seed": 3,
  "keys": [
    [22, ""]
  ],
  "outcome": "crashed",
  "fuel": null
}
');
CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
INSERT INTO "settings" VALUES('mute',1);
INSERT INTO "settings" VALUES('guides',0);
COMMIT;

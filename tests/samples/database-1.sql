BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE devices (
	token_hash TEXT NOT NULL, 
	player BIGINT NOT NULL, 
	created BIGINT NOT NULL, 
	PRIMARY KEY (token_hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('55b75da1f021081b7cdbb08696cf0c2c7b87c5517fc00e740cb46f611185d6d7',1,1798514487);
CREATE TABLE link_codes (
	player BIGINT NOT NULL, 
	code_hash TEXT NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (player), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	created BIGINT NOT NULL
);
INSERT INTO "players" VALUES(1,'Ada',1798514487);
CREATE TABLE progress (
	player BIGINT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (player), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "progress" VALUES(1,'{"records":{"dots/2x2-adaptive":[2,1,0,0],"tentrix/fair":[89,1,0,0],"boa/puzzle-2":[40,2,3,0],"merge/daily-2024-03-01":[5912,1,0,0],"mahjong/level-1":[950,2,3,0]},"tallies":{"dots/5c208743e3c6459a":[1,0,0,2],"tentrix/5c208743e3c6459a":[1,0,1,89],"boa/5c208743e3c6459a":[1,1,0,40],"merge/5c208743e3c6459a":[1,0,1,5912],"mahjong/5c208743e3c6459a":[1,1,0,950]},"results":{"dots":[[1700000000,"f2e19487bb83a0b2","2x2-adaptive",2,"draw"]],"tentrix":[[1700000000,"4e79c2e8e3dc3a84","fair",89,"lost"]],"boa":[[1700000000,"16f9c17b366c3244","puzzle-2",40,"won"]],"merge":[[1700000000,"49a1a9fc2ac65bda","daily-2024-03-01",5912,"lost"]],"mahjong":[[1700000000,"0cf7ffe92714b35e","level-1",950,"won"]]}}');
CREATE TABLE rates (
	"key" TEXT NOT NULL, 
	used INTEGER NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE rounds (
	player BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	slot TEXT NOT NULL, 
	opening TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	changed_ms BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	save TEXT NOT NULL, 
	PRIMARY KEY (player, id), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,'7525b464a703211c','dots','ordinary','0-70f7c8d2','4-29ad3c8c',1798514487907,177,'quintet 1~dots 1~cols=5 first=0 level=adaptive players=1 rows=5 seed=5 strength=2~dealt~5 5 000000000000000000000000000000000000000000000000000000000000~52;25;1;hinted~~646b3e3f');
INSERT INTO "rounds" VALUES(1,'153f9643f356afd4','tentrix','daily-2024-03-02','0-e12a33a3','3-32ae3f27',1798514487956,242,'quintet 1~tentrix 1~daily=2024-03-02 deal=fair seed=10537495731036227165~dealt~........../........../........../........../........../........../........../........../........../.......... | #/#/#/#/# ###/..# ##/.#~2 6 2;0 5 7;1 0 1~~7e7843f0');
INSERT INTO "rounds" VALUES(1,'1ce8f4e92f26be48','tentrix','ordinary','0-048f663e','4-99db1831',1798514488007,215,'quintet 1~tentrix 1~deal=fair seed=5~dealt~........../........../........../........../........../........../........../........../........../.......... | #../### .#/##/#. #./#./##~2 5 1;0 7 6;1 0 1;hinted~~d0730ca3');
INSERT INTO "rounds" VALUES(1,'c721a4731fabe9e8','boa','ordinary','0-90379396','4-22998ddf',1798514488049,156,'quintet 1~boa 1~level=1 mode=puzzle seed=5 speed=2~dealt~#######/#r.r..#/#####.#/#..r..#/#.#####/#.....#/####### | 5,3 5,4 5,5~left;left;up;hinted~~67e23d3f');
INSERT INTO "rounds" VALUES(1,'d1ef1b70e489209e','merge','ordinary','0-0178ffad','4-741c7134',1798514488103,128,'quintet 1~merge 1~seed=5 size=4 spawn=rising~dealt~2 4 2 2/2 2 4 4/2 4 2 2/4 2 4 4~swap 2 1 3 1;tap 3 2;tap 0 1;hinted~~84b0041c');
INSERT INTO "rounds" VALUES(1,'0f34a9fe46556818','merge','shared','0-c4726261','3-c1f736ee',1798514488148,121,'quintet 1~merge 1~seed=9 size=4 spawn=rising~dealt~4 4 2 4/2 2 4 4/2 4 4 2/4 2 4 4~swap 2 1 3 1;tap 3 3;tap 0 0~~58ab7533');
INSERT INTO "rounds" VALUES(1,'c832ec7fa60378a9','mahjong','ordinary','0-940d934e','4-d9881091',1798514488201,360,'quintet 1~mahjong 1~level=1 seed=5~dealt~6,0,0=7 4,2,0=8 6,2,0=1 8,2,0=2 2,4,0=4 4,4,0=4 6,4,0=9 8,4,0=6 10,4,0=3 0,6,0=4 2,6,0=5 4,6,0=3 6,6,0=8 8,6,0=8 10,6,0=6 12,6,0=9 2,8,0=5 4,8,0=1 6,8,0=4 8,8,0=6 10,8,0=7 4,10,0=2 6,10,0=8 8,10,0=2 6,12,0=5 6,4,1=1 4,6,1=1 6,6,1=2 8,6,1=6 6,8,1=5~match 2,8,0 6,8,1;match 2,4,0 0,6,0;match 8,2,0 4,10,0;hinted~~6d160bdc');
CREATE TABLE score_counts (
	board TEXT NOT NULL, 
	shift INTEGER NOT NULL, 
	bucket BIGINT NOT NULL, 
	entries BIGINT NOT NULL, 
	PRIMARY KEY (board, shift, bucket)
);
INSERT INTO "score_counts" VALUES('boa-puzzle-2',0,40,1);
INSERT INTO "score_counts" VALUES('boa-puzzle-2',7,0,1);
INSERT INTO "score_counts" VALUES('boa-puzzle-2',14,0,1);
INSERT INTO "score_counts" VALUES('boa-puzzle-2',21,0,1);
INSERT INTO "score_counts" VALUES('mahjong-level-1',0,950,1);
INSERT INTO "score_counts" VALUES('mahjong-level-1',7,7,1);
INSERT INTO "score_counts" VALUES('mahjong-level-1',14,0,1);
INSERT INTO "score_counts" VALUES('mahjong-level-1',21,0,1);
INSERT INTO "score_counts" VALUES('merge-daily-2024-03-01',0,5912,1);
INSERT INTO "score_counts" VALUES('merge-daily-2024-03-01',7,46,1);
INSERT INTO "score_counts" VALUES('merge-daily-2024-03-01',14,0,1);
INSERT INTO "score_counts" VALUES('merge-daily-2024-03-01',21,0,1);
INSERT INTO "score_counts" VALUES('tentrix-fair',0,89,1);
INSERT INTO "score_counts" VALUES('tentrix-fair',7,0,1);
INSERT INTO "score_counts" VALUES('tentrix-fair',14,0,1);
INSERT INTO "score_counts" VALUES('tentrix-fair',21,0,1);
CREATE TABLE scores (
	player BIGINT NOT NULL, 
	board TEXT NOT NULL, 
	score BIGINT NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	posted_ms BIGINT NOT NULL, 
	PRIMARY KEY (player, board), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "scores" VALUES(1,'boa-puzzle-2',40,0,1798514489206);
INSERT INTO "scores" VALUES(1,'mahjong-level-1',950,0,1798514489292);
INSERT INTO "scores" VALUES(1,'merge-daily-2024-03-01',5912,0,1798514489365);
INSERT INTO "scores" VALUES(1,'tentrix-fair',89,0,1798514489420);
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX scores_in_order ON scores (board, score DESC, posted_ms, player);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',1);
COMMIT;

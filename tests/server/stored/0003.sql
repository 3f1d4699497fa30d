BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE documents (
	owner VARCHAR(64) NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	game TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	changed DOUBLE NOT NULL, 
	size INTEGER NOT NULL, 
	pictures TEXT NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (owner, id)
);
CREATE TABLE holdings (
	owner VARCHAR(64) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	taken DOUBLE NOT NULL, 
	PRIMARY KEY (owner, hash), 
	FOREIGN KEY(hash) REFERENCES pictures (hash) ON DELETE CASCADE
);
CREATE TABLE journal (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	written DOUBLE NOT NULL, 
	entry TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "journal" VALUES('f180017f4069e3549701',1,1.79817235533000016212e+09,'{"kind":"join","seat":2,"text":"Cy","secret":"c3c150dfd8719d14099d11abd586885c442170560023e8a0a095fb9252bc0dbf"}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',2,1.79817235535797762869e+09,'{"kind":"start","bot":"random","asks":[0,1,2,3]}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',3,1.79817235730270838737e+09,'{"kind":"move","seat":3,"steps":[{"seat":3,"move":"left"}],"key":"07031fe7b93d8e7c","text":"left","bot":"random"}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',4,1.79817235737365770337e+09,'{"kind":"move","seat":0,"steps":[{"seat":0,"move":"left"}],"key":"9f3ebba44259ac1d","text":"left"}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',5,1.79817235741365361216e+09,'{"kind":"move","seat":1,"steps":[{"seat":1,"move":"left"}],"key":"a9ad708f5056b516","text":"left"}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',6,1.7981723574576647281e+09,'{"kind":"move","seat":2,"steps":[{"seat":2,"move":"left"}],"key":"46c356b30d85dec8","text":"left","asks":[0,1,2,3]}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',7,1.79817235749023818973e+09,'{"kind":"move","seat":3,"steps":[{"seat":3,"move":"right"}],"key":"8f9487f2de8b45f8","text":"right","bot":"random"}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',8,1.79817235754962658879e+09,'{"kind":"move","seat":1,"steps":[{"seat":1,"move":"right"}],"key":"46425bcd1248e5c2","text":"right"}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',9,1.79817235758167648321e+09,'{"kind":"undo","seat":1,"key":"c0d3c20eeb1642a795397dd6e74640ec","text":"undo","keep":6,"asks":[1]}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',10,1.79817235760573291775e+09,'{"kind":"command","seat":0,"steps":[{"seat":0,"command":"roll"},{"chance":"1"}],"key":"0ea46659c4de46689bb3a1ddb28e8e1c","text":"roll","hidden_from":[1,2,3,null]}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',11,1.79817235763538765909e+09,'{"kind":"undo","seat":0,"key":"7b0649336fc04b68b3ce40c83e339278","text":"undo","keep":6,"rewound":true,"asks":[0],"hidden_from":[1,2,3,null]}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',12,1.79817235766015791897e+09,'{"kind":"chat","seat":0,"key":"21b7afcba0524c17adb5fb4315543c88","text":"psst","other":1,"hidden_from":[2,3,null]}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',13,1.79817235768208885191e+09,'{"kind":"handover","seat":1,"key":"3cd510b9f0de4a649786bbb0a09d0e90","text":"handover 2","other":2,"bot":"skilled"}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',14,1.7981723578127994538e+09,'{"kind":"move","seat":2,"steps":[{"seat":2,"move":"right"}],"key":"074e0ca4b1686cfb","text":"right","bot":"skilled"}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',15,1.79817235784189391129e+09,'{"kind":"reclaim","seat":2,"key":"24f96930b16c48bf94e541d242ab98d7","text":"reclaim"}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',16,1.79817235789026236532e+09,'{"kind":"resign","seat":2,"key":"4b6a799c87024880b4b1708513c933c1","text":"resign","bot":"skilled"}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',17,1.79817235791082835191e+09,'{"kind":"invite","seat":1,"secret":"f58c59eaac7828eacdc06a27d73d09539571696192069ac774bbfa5b42e987a3"}');
INSERT INTO "journal" VALUES('f180017f4069e3549701',18,1.79817235794159388539e+09,'{"kind":"join","seat":1,"secret":"143e1a236a049ba6fd53cc057dc7127f7d25b2d39e56ff44d83d1b0d806b348d"}');
CREATE TABLE loans (
	table_id VARCHAR(32) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	PRIMARY KEY (table_id, hash), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(hash) REFERENCES pictures (hash) ON DELETE CASCADE
);
CREATE TABLE picture_parts (
	hash VARCHAR(64) NOT NULL, 
	name VARCHAR(32) NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (hash, name), 
	FOREIGN KEY(hash) REFERENCES pictures (hash) ON DELETE CASCADE
);
CREATE TABLE pictures (
	hash VARCHAR(64) NOT NULL, 
	format VARCHAR(8) NOT NULL, 
	size BIGINT NOT NULL, 
	PRIMARY KEY (hash)
);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	host VARCHAR(64) NOT NULL, 
	created DOUBLE NOT NULL, 
	setup TEXT NOT NULL, size BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('f180017f4069e3549701','dec53c5d82a25f509b376212046204a442121276be7104c59f45100ddb40565f',1.79817235528193187718e+09,'{"game":"parlour","rules":1,"options":{"players":4,"rounds":3,"gm":true,"person_in_first_seat":true,"script":"","latch":""},"seats":[{"kind":"human","name":"Ana","token":"a6e66ff5f69e569e208e8165a0a719badf3bcf0c4be7428802d787b4182b95bd"},{"kind":"human","name":"Bo","token":"da7398db81591c9fe272cfa397ef4da159a65be8674251b84d9034aeacddfdd5"},{"kind":"open","invitation":"bf1c4360f3ecdae1919eda334638487b1f65b1593f13992a02cee3e44bf438ca"},{"kind":"open","invitation":"852b65a4d16364edc86c153c2ff68c189cb94be2b95fdc8aaeb587aa7064326e"}]}',535);
CREATE TABLE waiting (
	table_id VARCHAR(32) NOT NULL, 
	due DOUBLE NOT NULL, 
	bots_alone BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE INDEX tables_size ON tables (size);
COMMIT;

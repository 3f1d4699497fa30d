-- A stored database, as revision 0001 wrote it. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE journal (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	written DOUBLE NOT NULL, 
	entry TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',1,1.79816874027799201009e+09,'{"kind":"join","seat":2,"text":"Cy","secret":"c450b4c463036396b01782f8ad94411d8f10dc9a5698dad7812b440428c1a2cd"}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',2,1.7981687402833092213e+09,'{"kind":"start","bot":"random","asks":[0,1,2,3]}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',3,1.7981687407748129368e+09,'{"kind":"move","seat":3,"steps":[{"seat":3,"move":"right"}],"key":"a42d807f92102956","text":"right","bot":"random"}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',4,1.79816874080654859544e+09,'{"kind":"move","seat":0,"steps":[{"seat":0,"move":"left"}],"key":"4c748941b015b119","text":"left"}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',5,1.79816874081275415416e+09,'{"kind":"move","seat":1,"steps":[{"seat":1,"move":"left"}],"key":"278023dc4f210014","text":"left"}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',6,1.79816874081786251069e+09,'{"kind":"move","seat":2,"steps":[{"seat":2,"move":"left"}],"key":"362d2ac5aef061b5","text":"left","asks":[0,1,2,3]}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',7,1.79816874082260394094e+09,'{"kind":"move","seat":3,"steps":[{"seat":3,"move":"right"}],"key":"2f045ffee64c2ad1","text":"right","bot":"random"}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',8,1.79816874084969758988e+09,'{"kind":"move","seat":1,"steps":[{"seat":1,"move":"right"}],"key":"75f4e9ed9032cba5","text":"right"}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',9,1.79816874085375261304e+09,'{"kind":"undo","seat":1,"key":"cfbfb7145e624f549d319afccaff959b","text":"undo","keep":6,"asks":[1]}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',10,1.7981687408574929237e+09,'{"kind":"command","seat":0,"steps":[{"seat":0,"command":"roll"},{"chance":"1"}],"key":"39eb4f2fe041474e980b94c7b0785078","text":"roll","hidden_from":[1,2,3,null]}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',11,1798168740.86082,'{"kind":"undo","seat":0,"key":"07a3b663979544d89253cbaff1806754","text":"undo","keep":6,"rewound":true,"asks":[0],"hidden_from":[1,2,3,null]}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',12,1.79816874086541485786e+09,'{"kind":"chat","seat":0,"key":"4d6d343608ca434d97721a6cd6f82851","text":"psst","other":1,"hidden_from":[2,3,null]}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',13,1.79816874086841249459e+09,'{"kind":"handover","seat":1,"key":"4f330becb4eb44dab91a278e8c2d8bef","text":"handover 2","other":2,"bot":"skilled"}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',14,1.79816874088417530059e+09,'{"kind":"move","seat":2,"steps":[{"seat":2,"move":"right"}],"key":"5d7109dffbb6377d","text":"right","bot":"skilled"}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',15,1798168740.90091,'{"kind":"reclaim","seat":2,"key":"e803416cfe054ccab46c141760bfbc79","text":"reclaim"}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',16,1.7981687409045603275e+09,'{"kind":"resign","seat":2,"key":"363aba27daa040b18473c8381e375841","text":"resign","bot":"skilled"}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',17,1.79816874091016936296e+09,'{"kind":"invite","seat":1,"secret":"cf7eb071070e8d1bf152d1d18e6b66e3fba0852341858127138a2282fb4920e2"}');
INSERT INTO "journal" VALUES('7c082b7a5f173fa293c8',18,1.79816874091292285917e+09,'{"kind":"join","seat":1,"secret":"e632f730a94fd9c6385c9c60600603d6445df37d9903eb0a54d217f8f608e588"}');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	host VARCHAR(64) NOT NULL, 
	created DOUBLE NOT NULL, 
	setup TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('7c082b7a5f173fa293c8','05f361cbeac204c81088e0cbf6026df0c05d813aa6e7fad1d0a7ca7a37ef24de',1.79816874027167797082e+09,'{"game":"parlour","rules":1,"options":{"players":4,"rounds":3,"gm":true,"person_in_first_seat":true,"script":"","latch":""},"seats":[{"kind":"human","name":"Ana","token":"6eee35d817306cc2385dc639b379d0fd75434ba2b1a1d8f5d2ec5cf92684396e"},{"kind":"human","name":"Bo","token":"ede21fa902101bef02c5c0d850ac571156242f8d61cf318f0c523d354cc2af46"},{"kind":"open","invitation":"aa1de86906f3891aeaba88e866bb4ba592913adfbfc1a1c3a4f515911994ff88"},{"kind":"open","invitation":"4c4118a919d6ca08b2f98c94d9e533eb8489d15513c658613d1f9c94aedec93b"}]}');
CREATE TABLE waiting (
	table_id VARCHAR(32) NOT NULL, 
	due DOUBLE NOT NULL, 
	bots_alone BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
COMMIT;

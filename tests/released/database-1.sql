BEGIN TRANSACTION;
CREATE TABLE active_sheets (
	user_id BIGINT NOT NULL,
	channel BIGINT NOT NULL,
	sheet BIGINT NOT NULL,
	PRIMARY KEY (user_id, channel)
);
INSERT INTO "active_sheets" VALUES(1456074443980800021,1456074443980800018,3497262270950357130);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE calls (
	id BIGINT NOT NULL,
	made BIGINT NOT NULL,
	channel BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "calls" VALUES(1456074443980800061,1767225600,1456074443980800018,1456074443980800020,'{"who":"GM","dice":"search","label":"ambush","hidden":true,"revealed":false,"version":1,"rules":{},"test":[">=",12]}');
CREATE TABLE drafts (
	user_id BIGINT NOT NULL,
	id BIGINT NOT NULL,
	made BIGINT NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (user_id)
);
INSERT INTO "drafts" VALUES(1456074443980800022,1456074443980800078,1767225600,'{"text":"Rook\nAgility 3D"}');
CREATE TABLE fighters (
	channel BIGINT NOT NULL,
	position BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (channel, position)
);
INSERT INTO "fighters" VALUES(1456074443980800018,0,1456074443980800021,'{"name":"Tessa Varn","dice":3,"pips":0,"resistance":"","health":{"wound":"Wounded","body_points":30,"body_lost":0,"stunned_until":null},"player":true,"sheet":3497262270950357130,"number":1,"initiative":12}');
INSERT INTO "fighters" VALUES(1456074443980800018,1,1456074443980800020,'{"name":"Guard 1","dice":1,"pips":0,"resistance":"1D","health":{"wound":"Stunned","body_points":12,"body_lost":0,"stunned_until":2},"player":false,"sheet":null,"number":2,"initiative":3}');
INSERT INTO "fighters" VALUES(1456074443980800018,2,1456074443980800020,'{"name":"Guard 2","dice":1,"pips":0,"resistance":"1D","health":{"wound":"Unhurt","body_points":12,"body_lost":0,"stunned_until":null},"player":false,"sheet":null,"number":3,"initiative":2}');
CREATE TABLE fights (
	channel BIGINT NOT NULL,
	id BIGINT NOT NULL,
	made BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (channel)
);
INSERT INTO "fights" VALUES(1456074443980800018,1456074443980800065,1798181787,1456074443980800020,'{"round":1,"turn":2,"joined":3}');
CREATE TABLE house_rules (
	place BIGINT NOT NULL,
	scope BIGINT NOT NULL,
	gm BIGINT,
	data TEXT NOT NULL,
	PRIMARY KEY (place, scope)
);
INSERT INTO "house_rules" VALUES(1456074443980800015,0,1456074443980800019,'{"preset":"revised","switches":{},"gm_is_role":true}');
INSERT INTO "house_rules" VALUES(1456074443980800015,1456074443980800018,1456074443980800020,'{"preset":"opend6","switches":{},"gm_is_role":false}');
CREATE TABLE rolls (
	made BIGINT NOT NULL,
	place BIGINT NOT NULL,
	channel BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	id INTEGER NOT NULL,
	call_id BIGINT,
	visibility TEXT NOT NULL,
	revealed BOOLEAN NOT NULL,
	tally TEXT NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "rolls" VALUES(1767225600,1456074443980800015,1456074443980800018,1456074443980800021,1456074443980800037,NULL,'everyone',0,'[1,1,1,1,1,1,1,1,0,0,0,0]','{"who":"Tessa Varn","dice":"blaster vs 15 the door","options":{"difficulty":"","label":"","times":1,"actions":2,"fate":false,"wild":null,"shortcut":null},"results":[{"reading":"4D","shown":"15?","faces":[5,4,3,1],"rules":{"cancel":"both","point_cap":3,"fate_name":"Force Point","difficulties":"revised","wound_table":"revised"},"test":[">=",15],"label":"the door","arithmetic":"Blaster 5D − 1D second action","code":true,"points":[[6,2]],"ruling":"cancel"}],"sheet":3497262270950357130,"opposed_by":[1456074443980800042]}');
INSERT INTO "rolls" VALUES(1767225600,1456074443980800015,1456074443980800018,1456074443980800022,1456074443980800042,NULL,'everyone',0,'[0,0,1,1,0,1,1,0,1,0,0,0]','{"who":"Tam","dice":"2D+1","results":[{"reading":"2D+1","shown":"14!","faces":[3,6,4],"rules":{"cancel":"both","point_cap":3,"fate_name":"Force Point","difficulties":"revised","wound_table":"revised"},"code":true}],"opposes":[1456074443980800037,0]}');
INSERT INTO "rolls" VALUES(1767225600,1456074443980800015,1456074443980800018,1456074443980800021,1456074443980800044,NULL,'everyone',0,'[0,1,1,1,1,0,1,0,0,0,0,0]','{"who":"Tessa Varn","dice":"strength","options":{"difficulty":"","label":"","times":1,"actions":1,"fate":true,"wild":null,"shortcut":null},"as":"Tessa Varn","results":[{"reading":"4D+2","shown":"16","faces":[2,3,4,5],"rules":{"cancel":"both","point_cap":3,"fate_name":"Force Point","difficulties":"revised","wound_table":"revised"},"arithmetic":"Strength 2D+1 + 2D+1 Force Point","fate":true,"code":true}],"sheet":3497262270950357130}');
INSERT INTO "rolls" VALUES(1767225600,1456074443980800015,1456074443980800018,1456074443980800022,1456074443980800046,NULL,'everyone',0,'[1,1,1,1,0,1,0,0,0,4,17,25.0]','{"who":"Tam","dice":"(3d6ro1!kh2+2dF[luck])/4; 2#1d20cs>10 # café","results":[{"reading":"(3d6ro1!kh2+2dF[luck])/4","shown":"3","faces":[1,6,2,3,4,1,3],"rules":{"cancel":"both","point_cap":3,"fate_name":"Force Point","difficulties":"revised","wound_table":"revised"}},{"reading":"1d20cs>10","shown":"1","faces":[11],"rules":{"cancel":"both","point_cap":3,"fate_name":"Force Point","difficulties":"revised","wound_table":"revised"},"label":"café"},{"reading":"1d20cs>10","shown":"0","faces":[2],"rules":{"cancel":"both","point_cap":3,"fate_name":"Force Point","difficulties":"revised","wound_table":"revised"},"label":"café"}]}');
INSERT INTO "rolls" VALUES(1767225600,1456074443980800015,1456074443980800018,1456074443980800022,1456074443980800050,NULL,'me',0,'[1,0,0,0,0,0,1,1,0,0,0,0]','{"who":"Tam","dice":"1D","results":[{"reading":"1D","shown":"7","faces":[1],"rules":{"wild_one":"ignore","cancel":"both","point":"flat","point_cap":3,"fate_name":"none","ties":"defender","difficulties":"mini","initiative":"Agility"},"code":true,"points":[[]]}]}');
INSERT INTO "rolls" VALUES(1767225600,1456074443980800015,1456074443980800018,1456074443980800022,1456074443980800055,NULL,'blind',0,'[0,1,0,0,0,0,1,0,0,0,0,0]','{"who":"Tam","dice":"1D","results":[{"reading":"1D","shown":"2","faces":[2],"code":true}]}');
INSERT INTO "rolls" VALUES(1767225600,1456074443980800015,1456074443980800018,1456074443980800022,1456074443980800057,NULL,'gm',1,'[1,0,0,0,0,0,1,1,0,0,0,0]','{"who":"Tam","dice":"1D","results":[{"reading":"1D","shown":"0? (1)","faces":[1],"code":true}]}');
INSERT INTO "rolls" VALUES(1767225600,1456074443980800015,1456074443980800018,1456074443980800021,1456074443980800063,1456074443980800061,'everyone',0,'[0,1,2,1,0,0,1,0,0,0,0,0]','{"who":"Tessa Varn","results":[{"reading":"3D","shown":"12","faces":[2,3,4],"label":"ambush","arithmetic":"Perception 3D","notes":["Search is untrained, so it rolls Perception."],"code":true,"points":[[3]]}],"sheet":3497262270950357130,"call_version":1}');
INSERT INTO "rolls" VALUES(1767225600,1456074443980800015,1456074443980800018,1456074443980800021,1456074443980800071,NULL,'everyone',0,'[0,1,0,1,0,0,2,0,0,0,0,0]','{"who":"Tessa Varn","dice":"1D","results":[{"reading":"1D","shown":"4","faces":[4],"code":true},{"reading":"1D","shown":"2","faces":[2],"code":true}],"sheet":3497262270950357130,"blow":{"target":"Guard 1","fight":1456074443980800065,"fighter":2,"sheet":null,"before":{"wound":"Unhurt","body_points":12,"body_lost":0,"stunned_until":null},"after":{"wound":"Stunned","body_points":12,"body_lost":0,"stunned_until":2}}}');
INSERT INTO "rolls" VALUES(1767225600,1456074443980800015,1456074443980800018,1456074443980800020,1456074443980800074,NULL,'everyone',0,'[0,3,0,0,2,0,2,0,0,0,0,0]','{"who":"GM","dice":"2D+1","results":[{"reading":"2D+1","shown":"11","faces":[5,5],"code":true},{"reading":"3D+1","shown":"7","faces":[2,2,2],"arithmetic":"Strength 2D+1 + 1D Flight vest","code":true}],"blow":{"target":"Tessa Varn","fight":1456074443980800065,"fighter":1,"sheet":3497262270950357130,"before":{"wound":"Unhurt","body_points":30,"body_lost":0,"stunned_until":null},"after":{"wound":"Wounded","body_points":30,"body_lost":0,"stunned_until":null}}}');
CREATE TABLE sheets (
	id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	name TEXT NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "sheets" VALUES(3497262270950357130,1456074443980800021,'tessa varn','{"name":"Tessa Varn","entries":[{"name":"Dexterity","kind":"attribute","dice":3,"pips":1},{"name":"Blaster","kind":"skill","dice":5,"attribute":"Dexterity"},{"name":"Blaster: hold-out","kind":"skill","dice":4,"pips":2,"attribute":"Dexterity"},{"name":"dodge","kind":"skill","dice":4,"pips":1,"attribute":"Dexterity"},{"name":"melee parry","kind":"skill","dice":3,"pips":2,"attribute":"Dexterity"},{"name":"Knowledge","kind":"attribute","dice":2,"pips":2},{"name":"Planetary systems","kind":"skill","dice":4,"attribute":"Knowledge"},{"name":"Mechanical","kind":"attribute","dice":4},{"name":"Astrogation","kind":"skill","dice":5,"pips":1,"attribute":"Mechanical"},{"name":"space transports","kind":"skill","dice":6,"pips":2,"attribute":"Mechanical"},{"name":"Perception","kind":"attribute","dice":3},{"name":"Bargain","kind":"skill","dice":4,"attribute":"Perception"},{"name":"hide/sneak","kind":"skill","dice":3,"pips":2,"attribute":"Perception"},{"name":"Strength","kind":"attribute","dice":2,"pips":1},{"name":"Technical","kind":"attribute","dice":2,"pips":2},{"name":"First aid","kind":"skill","dice":5,"attribute":"Technical"},{"name":"medicine","kind":"skill","dice":1,"attribute":"Technical"},{"name":"Flight vest","kind":"armor","dice":1,"text":"physical, +2 energy"},{"name":"hold-out blaster","kind":"weapon","dice":3,"pips":1},{"name":"vibroknife","kind":"melee","dice":1,"text":"maximum 6D"},{"name":"snipe","kind":"roll","text":"blaster+1D vs 20"}],"character_points":3,"fate_points":1,"health":{"wound":"Wounded","body_points":30,"body_lost":0,"stunned_until":null},"notes":["Type: Salvage pilot","Move: 10"],"unread":["Character Points: Varies, about 3-8"]}');
CREATE INDEX rolls_by_age ON rolls (made);
CREATE INDEX rolls_by_channel ON rolls (channel, id);
CREATE INDEX rolls_by_user ON rolls (user_id, place, id);
CREATE UNIQUE INDEX one_roll_for_a_call ON rolls (call_id, user_id) WHERE call_id IS NOT NULL;
CREATE UNIQUE INDEX sheets_by_name ON sheets (user_id, name);
COMMIT;

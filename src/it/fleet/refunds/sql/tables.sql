CREATE TABLE ledger (id BIGINT) WITH ('connector' = 'ledger');
CREATE TABLE archive (id BIGINT) WITH ('connector' = 'archive');
INSERT INTO archive SELECT * FROM ledger;

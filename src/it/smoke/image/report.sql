SET 'execution.runtime-mode' = 'batch';
CREATE TABLE payments (id BIGINT) WITH ('connector' = 'filesystem', 'path' = 'file:///data/payments', 'format' = 'json');
CREATE TABLE report (id BIGINT) WITH ('connector' = 'print');
INSERT INTO report SELECT id FROM payments ORDER BY id;

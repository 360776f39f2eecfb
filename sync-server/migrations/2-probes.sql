-- Wrong codes are not counted: a code is too random to guess.
DROP TABLE pairing_attempts;

-- What a check of health writes to. No row stays.
CREATE TABLE probes (padding TEXT NOT NULL);

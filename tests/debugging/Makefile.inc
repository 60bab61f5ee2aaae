SANITIZED += causes

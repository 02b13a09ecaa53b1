package com.platform;

import com.google.gson.JsonObject;

public final class Audit {
    public static String stamp(JsonObject record) {
        record.addProperty("audited", true);
        return record.toString();
    }
}

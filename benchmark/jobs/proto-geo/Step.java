package com.acme;

import com.google.protobuf.Struct;
import com.google.protobuf.util.JsonFormat;
import com.opencsv.bean.StatefulBeanToCsvBuilder;
import java.io.StringWriter;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.io.WKTReader;

public class Step extends RichMapFunction<Long, String> {
    public static class Visit {
        private String event;

        public String getEvent() {
            return event;
        }
    }

    private transient Geometry zone;

    @Override
    public void open(OpenContext context) throws Exception {
        zone = new WKTReader().read("POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0))");
    }

    @Override
    public String map(Long id) throws Exception {
        Struct.Builder event = Struct.newBuilder();
        JsonFormat.parser().merge("{\"id\": " + id + "}", event);
        Visit visit = new Visit();
        visit.event = JsonFormat.printer().omittingInsignificantWhitespace().print(event);
        StringWriter line = new StringWriter();
        new StatefulBeanToCsvBuilder<Visit>(line).build().write(visit);
        return line + " " + zone.contains(new WKTReader().read("POINT (" + id + " 1)"));
    }
}

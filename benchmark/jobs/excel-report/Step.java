package com.acme;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

public class Step extends org.apache.flink.api.common.functions.RichMapFunction<Long, String> {
    private transient String sheet;

    @Override
    public void open(org.apache.flink.api.common.functions.OpenContext context) throws Exception {
        sheet = "orders";
    }

    @Override
    public String map(Long id) throws Exception {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (Workbook book = new XSSFWorkbook()) {
            book.createSheet(sheet).createRow(0).createCell(0).setCellValue(id);
            book.write(file);
        }
        try (Workbook book = WorkbookFactory.create(new ByteArrayInputStream(file.toByteArray()))) {
            return "" + book.getSheet(sheet).getRow(0).getCell(0).getNumericCellValue();
        }
    }
}

/// Files of other tools that more than one suite reads.
package enum SampleFile {
  package static let splitwise = """
    Fecha,Descripción,Categoría,Coste,Moneda,Ana,Bo,Cy

    2026-03-01,Cabin,General,1680.00,EUR,-560.00,-560.00,1120.00
    2026-03-02,Ana paid Cy,Pago,60.00,EUR,60.00,0.00,-60.00

    2026-03-09,Saldo total, , ,EUR,-500.00,-560.00,1060.00

    """
}

from classrooms.models import Correction


def correct(table_id: int, seq: int, ruling: Correction.Ruling) -> None:
    Correction.objects.update_or_create(table_id=table_id, seq=seq, defaults={"ruling": ruling})
